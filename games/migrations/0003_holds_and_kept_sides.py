import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def keep_played_clocks(apps, schema_editor):
    """A game in which a move was taken back replays with the clocks that its players saw."""
    apps.get_model("games", "Game").objects.filter(log__kind="undo").update(rewinds_clocks=False)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("games", "0002_sources_and_openings"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptSide",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("side", models.CharField(max_length=1)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="next_step",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="o_back_at",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="game",
            name="rewinds_clocks",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="game",
            name="sides_by_lot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="x_back_at",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="pulse",
            name="outages",
            field=models.JSONField(default=list, help_text="When recent ones ended, in site time"),
        ),
        migrations.AlterField(
            model_name="game",
            name="unrated",
            field=models.CharField(
                blank=True,
                choices=[
                    ("casual", "The host chose a casual game."),
                    ("variant", "Fun modes are not rated."),
                    ("board", "This board is not one of the rated ones."),
                    ("guest", "Rated games need two accounts, and a guest is playing."),
                    ("pair", "These two players have had their rated games for today."),
                    ("aborted", "The game was called off."),
                    ("voided", "An admin has voided this game."),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="move",
            name="kind",
            field=models.CharField(
                choices=[
                    ("open", "Open"),
                    ("join", "Join"),
                    ("move", "Move"),
                    ("pass", "Pass"),
                    ("peek", "Peek"),
                    ("call", "Call"),
                    ("undo", "Undo"),
                    ("redo", "Redo"),
                    ("resign", "Resign"),
                    ("timeout", "Timeout"),
                    ("abandoned", "Abandoned"),
                    ("agreed", "Agreed"),
                    ("blocked", "Blocked"),
                    ("aborted", "Aborted"),
                    ("withdrawn", "Withdrawn"),
                    ("declined", "Declined"),
                    ("left", "Left"),
                    ("expired", "Expired"),
                ],
                max_length=9,
            ),
        ),
        migrations.AlterField(
            model_name="offer",
            name="kind",
            field=models.CharField(max_length=12),
        ),
        migrations.RunPython(keep_played_clocks, migrations.RunPython.noop),
    ]
