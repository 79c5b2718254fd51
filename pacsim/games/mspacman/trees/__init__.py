"""Decision trees over the primitives of Alhejali and Lucas (2010): their language, interpreter and camp."""
