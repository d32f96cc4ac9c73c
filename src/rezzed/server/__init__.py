"""The site: HTTP and WebSocket routes."""
