"""The size of the installed browser client, file by file, gzipped."""

import gzip
import sys
from pathlib import Path

import lazaretto


def main() -> None:
    folder = Path(lazaretto.__file__).parent / "server" / "static"
    sizes = {
        path.relative_to(folder): len(gzip.compress(path.read_bytes()))
        for path in folder.rglob("*")
        if path.is_file()
    }
    if not sizes:
        sys.exit(f"There is no built client in {folder}.")
    for path, size in sorted(sizes.items(), key=lambda item: -item[1]):
        print(f"{size / 1000:7.1f} kB  {path}")
    print(f"{sum(sizes.values()) / 1000:7.1f} kB  in all")


if __name__ == "__main__":
    main()
