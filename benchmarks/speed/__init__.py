"""How fast a real server and a real browser are. docs/performance.md gives the method."""
