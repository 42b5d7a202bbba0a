import hashlib
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import connection, models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import events, names


class CounterField(models.PositiveIntegerField):
    """A number that only `update()` changes, so saving a stale instance cannot wind it back."""

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        return super().pre_save(model_instance, add) if add else models.F(self.attname)


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """The user with this name, whatever its case and the spaces around it. Uses an index."""
        name = name.strip()
        if not names.SPELLING.fullmatch(name):
            return self.none()
        return self.filter(name_key=names.name_key(name), username__iexact=name)

    def resembling(self, name: str) -> models.QuerySet["User"]:
        return self.filter(name_key=names.name_key(name))

    # The next two run for every call and every move. The ORM would take longer to write their
    # queries than the database takes to answer them.

    def with_token(self, secret: str) -> "User | None":
        query = """
            SELECT accounts_user.* FROM accounts_user JOIN accounts_token
            ON user_id = accounts_user.id WHERE digest = %s AND is_active
        """
        return next(iter(self.raw(query, [Token.digest_of(secret)])), None)

    def access_versions(self, ids: list[int]) -> dict[int, int]:
        """Of those users who are not banned."""
        query = "SELECT id, access_version FROM accounts_user WHERE is_active AND id IN ({})"
        with connection.cursor() as cursor:
            cursor.execute(query.format(", ".join(["%s"] * len(ids))), ids)
            return dict(cursor.fetchall())

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def create_superuser(
        self, username: str, email: str | None = None, password: str | None = None, **extra: Any
    ) -> "User":
        # The createsuperuser command runs the field's validators, but not the model's.
        self.model(username=username).clean()
        return super().create_superuser(username, email, password, **extra)


class User(auth.AbstractBaseUser, auth.PermissionsMixin):
    username = models.CharField(
        _("name"), max_length=names.LONGEST, unique=True, validators=[names.validate_name]
    )
    name_key = models.GeneratedField(
        expression=names.name_key_in_sql("username"),
        output_field=models.CharField(max_length=2 * names.LONGEST),
        db_persist=True,
    )
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_bot = models.BooleanField(
        _("bot"), default=False, help_text=_("Has played online by token.")
    )
    is_active = models.BooleanField(_("active"), default=True, help_text=_("Untick to ban."))
    is_staff = models.BooleanField(_("staff"), default=False, help_text=_("May open this admin."))
    date_joined = models.DateTimeField(_("joined"), default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now)
    access_version = CounterField(default=0, editable=False)
    preferences = models.JSONField(default=dict, blank=True)

    # Not stored: whether this request or socket came with a token rather than a cookie.
    by_token = False

    # Django holds a new password here until it is saved.
    _password: str | None

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["email"]  # createsuperuser asks for it, and takes an empty answer

    class Meta:
        constraints = [models.UniqueConstraint(fields=["name_key"], name="unique_name_key")]
        indexes = [
            models.Index(
                fields=["last_seen"], condition=models.Q(is_guest=True), name="idle_guests"
            ),
            models.Index(
                fields=["id"],
                condition=models.Q(is_active=False) | models.Q(is_bot=True),
                name="unranked_users",
            ),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Act on a new password, a new name or a ban.

        Django's commands, the admin and allauth each make those changes, and only meet here.
        """
        existing = not self._state.adding
        new_password = existing and self._password is not None
        with transaction.atomic(savepoint=False):
            was = User.objects.filter(pk=self.pk).values_list("username", "is_active").first()
            super().save(*args, **kwargs)
            if new_password:
                self.tokens.all().delete()
            if new_password or (existing and not self.is_active):
                self.revoke_access()
            if was and was[1] and not self.is_active:
                events.banned.send(User, user=self)
            elif was and was != (self.username, self.is_active):
                events.renamed.send(User, user=self)

    def set_unusable_password(self) -> None:
        super().set_unusable_password()
        self._password = ""  # so that save() counts it as a new password

    def clean(self) -> None:
        if User.objects.resembling(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": names.TAKEN})

    @property
    def acts_as_bot(self) -> bool:
        """An account that came by token. Guests may use theirs freely, as they are never ranked."""
        return self.by_token and not self.is_guest

    @transaction.atomic(savepoint=False)
    def revoke_access(self) -> None:
        """Make every open socket authenticate again. Remove the credential first."""
        User.objects.filter(pk=self.pk).update(access_version=models.F("access_version") + 1)
        events.access_revoked.send(User, user=self)


class Token(models.Model):
    """A program's credential. Only a hash is kept, so the secret can be shown only once."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        # A secret is 256 random bits, so a slow or salted hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()
