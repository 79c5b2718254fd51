"""The speed suite that benchmarks/run.py runs. Each group has a `rows` that measures as it yields."""
