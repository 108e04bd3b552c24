"""The offline HTML report, made from the published marts."""
