# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The behaviour behind the generated models and stores."""
