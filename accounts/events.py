"""How other apps learn what happened to a user. Changes send these inside their transaction."""

from django.dispatch import Signal

# guest, user: the guest signed up or logged in. The guest's row is deleted next.
guest_merged = Signal()

# user: some login or token stopped working, so open sockets must authenticate again.
access_revoked = Signal()

# user: they can no longer log in.
banned = Signal()

# user: others now see them differently, since their name changed or a ban was lifted.
renamed = Signal()

# user: an account or an idle guest, whose row is deleted next.
account_deleted = Signal()

# user: each receiver returns a dict of sections for the player's download.
export_requested = Signal()
