"""How large a request may be, and how often one address may write."""
