"""Rule policies after Szita and Lőrincz (2007): their text, what they see and do, and rule pools."""
