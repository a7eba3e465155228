"""One module for each kind of request, with its wording in `data`. None imports another."""
