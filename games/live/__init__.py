"""Who is connected to this process. All of it runs on the event loop, unless it says otherwise."""
