from django.contrib import admin

from games.admin import game as game
from games.admin import score as score

admin.site.site_header = admin.site.site_title = "Tic-tac-toe admin"
admin.site.enable_nav_sidebar = False  # it would crowd the lists, for the sake of four links
