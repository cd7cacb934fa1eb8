"""Every write. Each function is one transaction, and raises `Refused` having changed nothing."""
