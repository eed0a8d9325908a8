from tests.puzzle_files import FEATURES, opened


def test_a_rebus_and_digits_are_typed_straight_through(reader, tmp_path):
    reader.play(opened(tmp_path, FEATURES["rebus"]))
    for place, answer in enumerate(["hearten", "sow", "hearths", "now"]):
        reader.clue(place)
        reader.type(answer)
    assert (reader.letters, reader.status) == ("HEARTENH.OSOW", "Solved! Well done.")
    reader.play(opened(tmp_path, FEATURES["digits"]))
    reader.clue(0)
    reader.type("101")
    assert reader.letters == "101......"


def test_a_linked_answer_is_typed_through_its_parts_under_one_clue(reader, tmp_path):
    reader.play(opened(tmp_path, FEATURES["linked"]))
    reader.clue(2)
    reader.type("tophattrick")
    assert reader.letters == "T...HR...AI...TC....K.TOP" and len(reader.texts(".grid > .word")) == 11
    assert reader.text("#clue") == "4 Across, 2 Down, 1 Down Magic with a rabbit (3,3,5)"


def test_italics_and_the_note_are_shown(reader, tmp_path):
    reader.play(opened(tmp_path, FEATURES["italics"] | {"notes": "Use a &lt;b&gt; pencil."}))
    assert [" ".join(text.split()) for text in reader.texts("main i")] == ["Puss in Boots", "Puss in Boots", "Knot"]
    assert reader.text(".intro") == "Use a <b> pencil."
