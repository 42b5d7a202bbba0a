from tictactoe.assets import without_comments


def test_comments_on_lines_of_their_own_go_and_all_else_stays_where_it_was():
    code = [b'const glob = "/* no comment */";', b"/** @type {A} */ (b).c();", b"go(); // soon"]
    source = [b"/**", b" * One", b" */", code[0], b"  // two", code[1], b"/* three */", code[2]]
    expected = [b"", b"", b"", code[0], b"", code[1], b"", code[2]]
    assert without_comments(b"\n".join(source)).split(b"\n") == expected
