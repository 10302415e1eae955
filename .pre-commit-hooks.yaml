- id: runstore-gen-check
  name: runstore-gen check
  description: Fail when generated files or migrations do not match the schema.
  entry: runstore-gen check
  language: python
  pass_filenames: false
  # The settings decide where files go, so no pattern could name them all.
  always_run: true
