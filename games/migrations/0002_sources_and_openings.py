from django.db import migrations, models


def keep_casual_games_casual(apps, schema_editor):
    """A rematch of a casual game is casual too, which `allows_rating` now carries."""
    apps.get_model("games", "Game").objects.filter(unrated="casual").update(allows_rating=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("tally", "one_tally"),
        migrations.RenameModel("Tally", "Statistic"),
        migrations.AddConstraint(
            "statistic",
            models.UniqueConstraint(fields=("user", "topic", "key"), name="one_statistic"),
        ),
        migrations.RenameField("seek", "wish", "setup"),
        migrations.AlterField(
            "seek",
            "setup",
            models.CharField(help_text="Board and clock; equal ones can be paired", max_length=200),
        ),
        migrations.AddField("game", "allows_abort", models.BooleanField(default=True)),
        migrations.AddField("game", "allows_help", models.BooleanField(default=True)),
        migrations.AddField("game", "allows_rating", models.BooleanField(default=True)),
        migrations.AddField("game", "allows_rematch", models.BooleanField(default=True)),
        migrations.AddField("game", "allows_takeback", models.BooleanField(default=True)),
        migrations.AddField("game", "opening", models.JSONField(blank=True, null=True)),
        migrations.AddField(
            "game",
            "source",
            models.CharField(
                blank=True,
                choices=[
                    ("alone", "Started by one player"),
                    ("invite", "Invite"),
                    ("challenge", "Challenge"),
                    ("quick_match", "Quick match"),
                    ("rematch", "Rematch"),
                    ("fork", "Played on from another game"),
                ],
                help_text="Empty where it was not recorded",
                max_length=20,
            ),
        ),
        migrations.RunPython(keep_casual_games_casual, migrations.RunPython.noop),
    ]
