// The words of the text box.
import { addTexts } from "./text.js";

addTexts({
  "box-open": ["Level text", "ステージのテキスト"],
  "box.new": ["A new level", "新しいステージ"],
  "box.play": ["Play", "プレイ"],
  "box.restart": ["Restart", "最初から"],
  "box.save": ["Save", "保存"],
  "box.edit_copy": ["Edit a copy", "コピーを編集"],
  "box.revert": ["Revert", "元に戻す"],
  "box.revert.about": [
    "Go back to the text as it was before you typed",
    "入力する前のテキストに戻します",
  ],
  "box.overwrite": ["Overtype", "上書き"],
  "box.overwrite.about": [
    "In the map, a typed character replaces a tile, so the rows stay in line (Insert)",
    "マップの中では入力した文字がマスを置き換えるので、行がずれません（Insert）",
  ],
  "box.keys": [
    "Esc: to the game · F8: back here · Ctrl+Enter: play from the start",
    "Esc：ゲームへ · F8：テキストへ · Ctrl+Enter：最初からプレイ",
  ],
  "box.line": ["Line {1}", "{1}行目"],
  "box.errors": ["Errors: {1}", "エラー {1}件"],
  "box.warnings": ["Warnings: {1}", "警告 {1}件"],
  "box.fine": ["No problems", "問題なし"],
  "box.last_good": ["The last good version plays on", "直前の正しい版でプレイ中"],
  "box.set_aside": [
    "The game changed the text before it had your last typing.",
    "最後の入力が届く前に、ゲーム側でテキストが変わりました。",
  ],
  "box.bring_back": ["Bring mine back", "自分の入力に戻す"],
  "box.own": ["Saved as you type, as {1}.", "入力と同時に {1} に保存されます。"],
  "box.link": [
    "From a link. Your first change keeps a copy among your custom levels.",
    "リンクのステージです。変更すると、コピーがカスタムステージに保存されます。",
  ],
  "box.shipped": [
    "Your first change keeps a copy among your custom levels, and plays that.",
    "変更すると、コピーがカスタムステージに保存され、そちらをプレイします。",
  ],
  "box.starter": [
    "Change anything, and it becomes a level of your own that plays as you type.",
    "どこかを書き換えると自分のステージになり、入力しながら遊べます。",
  ],
  "box.pack": [
    "This level belongs to a pack, and cannot be changed there.",
    "パックのステージは直接変更できません。",
  ],
  "box.hidden": [
    "The text is not shown during a run with one life.",
    "やり直しのできないモードでは、テキストは表示されません。",
  ],
  "box.busy": [
    "First finish what is open in the editor.",
    "先にエディターで開いているものを閉じてください。",
  ],
  "box.unsaved": [
    "In the editor, with unsaved changes.",
    "エディターで編集中です。未保存の変更があります。",
  ],
  "box.editor": [
    "In the editor. A change on either side shows on the other.",
    "エディターで編集中です。どちらで変更しても両方に反映されます。",
  ],
});
