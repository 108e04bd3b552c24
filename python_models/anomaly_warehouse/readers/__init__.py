"""The shared table reader, and one module of layouts for each input folder."""
