"""Makes the report. No notebook's stored result depends on the code here."""
