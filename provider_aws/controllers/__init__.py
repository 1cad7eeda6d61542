"""How each kind maps onto AWS: a package per API group, whose `__init__` has its rows of the setup table."""
