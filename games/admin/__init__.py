from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import play as play
from games.admin import records as records

admin.site.site_header = admin.site.site_title = _("Tic-tac-toe admin")
admin.site.enable_nav_sidebar = False  # it would crowd the lists, for the sake of four links
