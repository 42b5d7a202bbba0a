from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at OWASP's recommended minimum.

    Django's default takes 100 MB and eight threads a hash, so a class that signs up together
    would use most of a small server's memory and starve the games in play.
    """

    memory_cost = 19 * 1024  # KiB
    time_cost = 2
    parallelism = 1
