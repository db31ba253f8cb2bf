@tool
extends RichTextLabel
## Lists a mission's problems. The chosen one is marked on the graph, and shows its moves.

signal chosen(problem: MazewrightMissionProblem)

const MAX_LISTED := 20

var problems: Array[MazewrightMissionProblem] = []


func _ready() -> void:
	meta_clicked.connect(choose)


func show_problems(found: Array[MazewrightMissionProblem]) -> void:
	problems = found
	choose(0)


func choose(choice: int) -> void:
	clear()
	for index in mini(problems.size(), MAX_LISTED):
		var color_name := &"error_color" if index == choice else &"font_color"
		push_paragraph(HORIZONTAL_ALIGNMENT_LEFT)
		push_meta(index, META_UNDERLINE_ON_HOVER, "Mark it on the graph.")
		push_color(get_theme_color(color_name, &"Editor"))
		var message := problems[index].message
		add_text("• " + message.left(1).to_upper() + message.substr(1) + ".")
		pop_all()
		if index == choice:
			for move in problems[index].moves.size():
				push_paragraph(HORIZONTAL_ALIGNMENT_LEFT)
				push_color(get_theme_color(&"warning_color", &"Editor"))
				add_text("%d  " % (move + 1))
				pop()
				add_text(problems[index].moves[move])
				pop()
	if problems.size() > MAX_LISTED:
		add_text("…and %d more." % (problems.size() - MAX_LISTED))
	chosen.emit(problems[choice] if problems else null)
