"""Is a strategy real, is it new, and what will it earn?"""
