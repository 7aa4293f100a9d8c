"""`python -m lazaretto.server.openapi` prints the API's document, from which the client's types are made."""

import json

from lazaretto.server.app import create_app
from lazaretto.server.settings import Settings

if __name__ == "__main__":
    print(json.dumps(create_app(Settings(database="")).openapi(), indent=1))
