import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
import django.utils.timezone
import games.models.game
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.CharField(default=games.models.game.new_id, editable=False, max_length=14, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('opponent', models.CharField(choices=[('friend', 'Online'), ('local', 'Same device'), ('easy', 'Easy'), ('medium', 'Medium'), ('hard', 'Hard'), ('unbeatable', 'Unbeatable'), ('learner', 'Learner'), ('adaptive', 'Adaptive')], max_length=10)),
                ('computer_side', models.CharField(blank=True, max_length=1)),
                ('step', models.PositiveSmallIntegerField(blank=True, help_text="Adaptive's strength", null=True)),
                ('size', models.PositiveSmallIntegerField()),
                ('win_length', models.PositiveSmallIntegerField()),
                ('variant', models.CharField(default='classic', max_length=20)),
                ('options', models.JSONField(blank=True, default=dict)),
                ('seed', models.BigIntegerField(default=games.models.game.new_seed)),
                ('clock_initial', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('clock_increment', models.PositiveSmallIntegerField(default=0)),
                ('code', models.CharField(blank=True, max_length=6, null=True, unique=True)),
                ('listed', models.BooleanField(default=False, help_text='Shown in the lobby')),
                ('tally_x', models.PositiveIntegerField(default=0)),
                ('tally_draw', models.PositiveIntegerField(default=0)),
                ('tally_o', models.PositiveIntegerField(default=0)),
                ('pool', models.CharField(blank=True, help_text='The rating at stake, if any', max_length=10)),
                ('unrated', models.CharField(blank=True, choices=[('casual', 'The host chose a casual game.'), ('variant', 'Fun modes are not rated.'), ('board', 'This board is not one of the rated ones.'), ('guest', 'Rated games need two accounts, and a guest is playing.'), ('pair', 'These two players have had their rated games for today.'), ('aborted', 'The game was called off.')], max_length=10)),
                ('x_rating', models.SmallIntegerField(blank=True, null=True)),
                ('o_rating', models.SmallIntegerField(blank=True, null=True)),
                ('x_change', models.SmallIntegerField(blank=True, null=True)),
                ('o_change', models.SmallIntegerField(blank=True, null=True)),
                ('scored', models.BooleanField(default=True, help_text='Off if carried on or called off')),
                ('assisted', models.BooleanField(default=False, help_text='Played with undo or hints')),
                ('voided', models.BooleanField(default=False)),
                ('revision', models.PositiveIntegerField(default=0, help_text='Counts changes outside the log')),
                ('status', models.CharField(choices=[('waiting', 'Waiting'), ('playing', 'Playing'), ('over', 'Over')], default='playing', max_length=7)),
                ('winner', models.CharField(blank=True, max_length=1)),
                ('reason', models.CharField(blank=True, max_length=20)),
                ('board', models.CharField(blank=True, max_length=81)),
                ('ended_at', models.DateTimeField(blank=True, null=True)),
                ('challenged', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('o_player', models.ForeignKey(blank=True, db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('previous', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='next', to='games.game')),
                ('x_player', models.ForeignKey(blank=True, db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Learner',
            fields=[
                ('user', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to=settings.AUTH_USER_MODEL)),
                ('values', models.JSONField(default=dict, help_text='Board: [value, times tried]')),
                ('curve', models.JSONField(default=list, help_text='[games, safety, whether by self-play]')),
                ('wins', models.PositiveIntegerField(default=0)),
                ('draws', models.PositiveIntegerField(default=0)),
                ('losses', models.PositiveIntegerField(default=0)),
                ('practice_games', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Pulse',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('last_alive', models.FloatField()),
                ('downtime', models.FloatField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Review',
            fields=[
                ('game', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to='games.game')),
                ('judgements', models.JSONField(default=list)),
                ('claimed_until', models.FloatField(default=0, help_text='Until then, a process is working on it')),
            ],
        ),
        migrations.CreateModel(
            name='Move',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.PositiveIntegerField()),
                ('kind', models.CharField(choices=[('open', 'Open'), ('join', 'Join'), ('move', 'Move'), ('pass', 'Pass'), ('peek', 'Peek'), ('call', 'Call'), ('undo', 'Undo'), ('redo', 'Redo'), ('resign', 'Resign'), ('timeout', 'Timeout'), ('abandoned', 'Abandoned'), ('agreed', 'Agreed'), ('aborted', 'Aborted'), ('expired', 'Expired')], max_length=9)),
                ('seat', models.CharField(blank=True, max_length=1)),
                ('cell', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('cheat', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('at', models.FloatField(help_text='Site time, which stands still while the site is down')),
                ('lag', models.FloatField(default=0, help_text='Seconds of this turn that were not charged')),
                ('due', models.FloatField(blank=True, db_index=True, help_text='When the server acts, if no row follows', null=True)),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='log', to='games.game')),
            ],
        ),
        migrations.CreateModel(
            name='Offer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.PositiveIntegerField()),
                ('kind', models.CharField(max_length=8)),
                ('seat', models.CharField(max_length=1)),
                ('declined', models.BooleanField(default=False)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='offers', to='games.game')),
            ],
        ),
        migrations.CreateModel(
            name='Score',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wins', models.IntegerField(default=0)),
                ('draws', models.IntegerField(default=0)),
                ('losses', models.IntegerField(default=0)),
                ('pool', models.CharField(choices=[('3x3', '3×3'), ('large', 'Large boards'), ('ultimate', 'Ultimate'), ('ladder', 'Ladder')], max_length=10)),
                ('mu', models.FloatField(default=1500, verbose_name='rating or points')),
                ('sigma', models.FloatField(default=333.0, verbose_name='uncertainty')),
                ('curve', models.JSONField(default=list, help_text='[Unix time, rating] pairs, oldest first')),
                ('standing', models.GeneratedField(db_persist=True, expression=models.Case(models.When(pool='ladder', then='mu'), models.When(django.db.models.lookups.GreaterThanOrEqual(django.db.models.expressions.CombinedExpression(django.db.models.expressions.CombinedExpression(models.F('wins'), '+', models.F('draws')), '+', models.F('losses')), 10), then='mu'), default=django.db.models.expressions.CombinedExpression(models.F('mu'), '-', models.Value(100000))), output_field=models.FloatField())),
                ('user', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Seek',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wish', models.CharField(help_text='Board and clock; equal wishes can be paired', max_length=200)),
                ('rating', models.SmallIntegerField()),
                ('since', models.FloatField()),
                ('heard_at', models.FloatField()),
                ('game', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='games.game')),
                ('user', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Tally',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wins', models.IntegerField(default=0)),
                ('draws', models.IntegerField(default=0)),
                ('losses', models.IntegerField(default=0)),
                ('topic', models.CharField(choices=[('all', 'All'), ('board', 'Board'), ('opponent', 'Opponent'), ('side', 'Side'), ('opening', 'Opening'), ('rung', 'Rung'), ('rival', 'Rival')], max_length=8)),
                ('key', models.CharField(max_length=40)),
                ('streak', models.IntegerField(default=0)),
                ('best_streak', models.IntegerField(default=0)),
                ('user', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='AdaptiveStep',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('board', models.CharField(help_text='Variant, size and win length', max_length=30)),
                ('step', models.PositiveSmallIntegerField()),
                ('last_result', models.SmallIntegerField(default=0, help_text="The player's: 1, 0 or -1")),
                ('user', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('user', 'board'), name='one_step_a_board')],
            },
        ),
        migrations.CreateModel(
            name='Block',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('blocked', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('blocker', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('blocker', 'blocked'), name='one_block')],
            },
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['x_player', '-created_at'], name='game_by_x'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['o_player', '-created_at'], name='game_by_o'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['status', 'listed', '-created_at'], name='game_by_status'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['-created_at'], name='game_by_age'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(condition=models.Q(('ended_at', None)), fields=['x_player', 'ended_at'], name='open_by_x'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(condition=models.Q(('ended_at', None)), fields=['o_player', 'ended_at'], name='open_by_o'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(condition=models.Q(('pool', ''), _negated=True), fields=['x_player', '-created_at'], name='rated_by_x'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(condition=models.Q(('pool', ''), _negated=True), fields=['o_player', '-created_at'], name='rated_by_o'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(condition=models.Q(('voided', True)), fields=['-created_at'], name='voided'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(django.db.models.functions.text.Lower('opponent'), models.OrderBy(models.F('created_at'), descending=True), name='game_by_opponent'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(django.db.models.functions.text.Lower('variant'), models.OrderBy(models.F('created_at'), descending=True), name='game_by_variant'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(django.db.models.functions.text.Lower('pool'), models.OrderBy(models.F('created_at'), descending=True), name='game_by_pool'),
        ),
        migrations.AddConstraint(
            model_name='move',
            constraint=models.UniqueConstraint(fields=('game', 'version'), name='one_row_a_version'),
        ),
        migrations.AddConstraint(
            model_name='offer',
            constraint=models.UniqueConstraint(fields=('game', 'version', 'kind', 'seat'), name='one_offer'),
        ),
        migrations.AddIndex(
            model_name='score',
            index=models.Index(fields=['pool', '-standing', 'id'], name='score_by_standing'),
        ),
        migrations.AddConstraint(
            model_name='score',
            constraint=models.UniqueConstraint(fields=('user', 'pool'), name='one_score_a_pool'),
        ),
        migrations.AddIndex(
            model_name='tally',
            index=models.Index(models.F('user'), models.OrderBy(django.db.models.expressions.CombinedExpression(django.db.models.expressions.CombinedExpression(models.F('wins'), '+', models.F('draws')), '+', models.F('losses')), descending=True), condition=models.Q(('topic', 'rival')), name='rivals_by_games'),
        ),
        migrations.AddConstraint(
            model_name='tally',
            constraint=models.UniqueConstraint(fields=('user', 'topic', 'key'), name='one_tally'),
        ),
    ]
