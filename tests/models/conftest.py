from support.schemas import SCHEMASTORE

# The sample is SchemaStore's, so it is kept beside the checkout and not in it.
collect_ignore = [] if SCHEMASTORE.exists() else ["test_schemastore.py"]
