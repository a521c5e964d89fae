"""Free text, read in three passes: whose each word is, whether it holds now, and what it claims."""
