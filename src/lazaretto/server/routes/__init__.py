"""The API. Each module here is found by the application and has a `router`.

It may also have `install(context)`, which is called once as each worker starts.
"""
