"""What each return series earned, before and after its factor exposures."""
