# uncompiled: cold code
"""The boards that come with the game, which are spreadsheets like anyone's."""

from pathlib import Path

# Each is named by the message `board-NAME`, as mediterranean.csv is.
EXAMPLES = sorted(Path(__file__).with_name("boards").glob("*.csv"))
