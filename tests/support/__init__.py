from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = ROOT / "schema/run_record.schema.json"
GENERATED = ROOT / "generated"
