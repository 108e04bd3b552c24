"""Evidence accounting: which samples are sealed, and how often each has been examined."""
