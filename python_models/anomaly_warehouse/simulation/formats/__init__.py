"""One module a vendor. Each turns a batch into rows to append to that vendor's files."""
