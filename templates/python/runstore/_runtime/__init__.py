"""The behaviour behind the generated models and stores."""
