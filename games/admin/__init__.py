from games.admin import game as game
from games.admin import score as score
