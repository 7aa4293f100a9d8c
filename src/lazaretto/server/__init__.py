"""HTTP and WebSocket, over `lazaretto.tables`."""
