"""What a page says about its language. These need no request, so error pages can use them."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, get_language_bidi

from tictactoe.languages import SOURCE_LANGUAGE, catalogue_url

register = template.Library()


@register.simple_tag
def language_attributes() -> SafeString:
    direction = "rtl" if get_language_bidi() else "ltr"
    return format_html('lang="{}" dir="{}"', get_language(), direction)


@register.simple_tag
def catalogue_script() -> str:
    """Deferred scripts and modules run in the page's order, so this goes before any module."""
    url = catalogue_url(get_language() or SOURCE_LANGUAGE)
    return format_html('<script defer src="{}"></script>', url) if url else ""
