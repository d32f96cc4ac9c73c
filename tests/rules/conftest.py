from tests.server.conftest import client, sit

__all__ = ["client", "sit"]
