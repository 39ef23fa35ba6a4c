from lexcore.typeset import Cell, latex_table, markdown_table


def test_latex_keeps_text_as_text():
    rows = [[r"[a]_b & \input{x} 5% --", Cell("0.70", bold=True, detail="0.6 to 0.8")]]
    table = latex_table(["Model", "ρ"], rows, "a\n\n#1")
    assert r"{[}a{]}\_b \& \textbackslash{}input\{x\} 5\% -{}- & " in table
    assert r"\textbf{0.70}\\[-2pt]{\scriptsize 0.6 to 0.8}" in table
    assert r"Model & $\rho$ \\" in table
    assert r"\caption{a \#1}" in table


def test_markdown_keeps_text_as_text():
    table = markdown_table(["Model", "ρ"], [["a|b\n<i>*[x](y)", Cell("0.70", bold=True)]])
    assert table.splitlines() == [
        "| Model | ρ |",
        "|---|---:|",
        r"| a\|b \<i\>\*\[x\](y) | **0.70** |",
    ]


def test_latex_sets_a_minus_sign_in_figures_and_intervals():
    table = latex_table(["Model", "ρ"], [["L-12", Cell("-0.15", detail="(-0.28, -0.01)")]], "")
    assert r"L-12 & " in table
    assert r"$-$0.15\\[-2pt]{\scriptsize ($-$0.28, $-$0.01)}" in table
