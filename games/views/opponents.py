from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.engine import Position
from games.opponents.knowledge import knowledge_of
from games.opponents.learner import learner_of


@require_safe
@never_cache  # or Back shows it as it was before the last game
@ensure_csrf_cookie
def learner(request: HttpRequest) -> HttpResponse:
    knowledge = knowledge_of(learner_of(request.user.pk), Position.start())
    return render(request, "opponents/learner.html", {"knowledge": knowledge})
