"""Run the fixtures against a program that speaks the protocol in docs/conformance.md."""
