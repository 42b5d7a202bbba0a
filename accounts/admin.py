from typing import Any

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts import services
from accounts.models import User
from accounts.paging import ShortCountAdmin

# A user's own email field is the one that counts. allauth's copy of it would only mislead.
admin.site.unregister(EmailAddress)


# Nobody may change their own, and so shut themselves out.
ACCESS = ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]


@admin.register(User)
class UserAdmin(ShortCountAdmin, auth.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "kind", "is_active", "email", "date_joined"]
    list_filter = ["is_active", "is_guest", "is_bot", "is_staff"]
    search_fields = ["username", "email"]
    search_help_text = _("By name or email address.")
    ordering = ["-pk"]
    actions = ["ban", "unban"]
    readonly_fields = ["kind", "date_joined", "last_login", "last_seen"]
    fieldsets = [
        (None, {"fields": ["username", "kind", "password", "email", "is_active", "is_bot"]}),
        (_("Dates"), {"fields": ["date_joined", "last_login", "last_seen"]}),
        (
            _("Admin rights"),
            {
                "classes": ["collapse"],
                "fields": ["is_staff", "is_superuser", "groups", "user_permissions"],
            },
        ),
    ]

    @admin.display(description=_("kind"))
    def kind(self, user: User) -> str:
        kinds = {_("Guest"): user.is_guest, _("Staff"): user.is_staff, _("Bot"): user.is_bot}
        return ", ".join(str(kind) for kind, applies in kinds.items() if applies) or gettext(
            "Player"
        )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = ["username", "email"] if obj and obj.is_guest else []
        return [*self.readonly_fields, *fixed, *(ACCESS if obj == request.user else [])]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        removing = request.POST.get("usable_password") == "false"
        if removing and self.get_object(request, id) == request.user:
            self.message_user(request, _("You cannot remove your own password."), "warning")
            return redirect(request.path)
        return super().user_change_password(request, id, form_url)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            services.change_email(user=obj, email=obj.email)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.delete_user(user=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            services.delete_user(user=user)

    @admin.action(description=_("Ban selected users"), permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        own_name = request.user.get_username()
        if queryset.filter(username=own_name).exists():
            self.message_user(request, _("You cannot ban yourself."), "warning")
        self._set_banned(request, queryset.exclude(username=own_name), banned=True)

    @admin.action(description=_("Lift the ban on selected users"), permissions=["change"])
    def unban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._set_banned(request, queryset, banned=False)

    def _set_banned(self, request: HttpRequest, queryset: QuerySet[User], *, banned: bool) -> None:
        users = list(queryset.filter(is_active=banned))
        for user in users:
            user.is_active = not banned
            user.save(update_fields=["is_active"])
            self.log_change(
                request,
                user,
                "Banned this user." if banned else "Lifted the ban on this user.",
            )
        if banned:
            done = ngettext(
                "Banned {count} of the selected users.",
                "Banned {count} of the selected users.",
                len(users),
            )
        else:
            done = ngettext(
                "Lifted the ban on {count} of the selected users.",
                "Lifted the ban on {count} of the selected users.",
                len(users),
            )
        self.message_user(request, done.format(count=len(users)))
