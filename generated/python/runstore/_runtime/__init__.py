# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The behaviour behind the generated models and stores."""
