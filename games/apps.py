from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import games.listeners  # noqa: F401
        from accounts import names
        from games.models.opponent import COMPUTERS

        names.reserved.update(COMPUTERS)
