"""The parts of scripts/measure. Start reading at main.py."""
