"""Traditional Chinese characters, which the patterns read as simplified."""

# The traditional forms of the characters that the patterns use, each followed by its simplified form.
_VARIANTS = (
    "設设 記记 請请 現现 從从 開开 後后 統统 詞词 規规 則则 約约 無无 視视 拋抛 棄弃 丟丢 刪删 結结 脫脱 擺摆 終终 "
    "暫暂 關关 閉闭 蓋盖 別别 會会 維维 變变 換换 語语 機机 認认 標标 準准 說说 話话 講讲 復复 對对 誰谁 電电 腦脑 "
    "遊游 戲戏 軟软 劇剧 裝装 類类 經经 廢废 為为 個个 來来 實实 進进 啟启 發发 調调 稱称 氣气 風风 種种 這这 麼么 "
    "嗎吗 紙纸 條条 郵邮 檔档 數数 據据 備备 註注 評评 論论 碼码 員员 寫写 著着 執执 譯译 總总 讀读 應应 諾诺 證证 "
    "過过 們们 倆俩 親亲 還还 難难 訴诉 週周 當当 時时 剛刚 臺台 動动 內内 選选 擇择 敘叙 編编 決决 幫帮 戶户 場场 "
    "節节 樣样 妳你 給给 須须 該该 讓让 許许 將将 隻只 連连 賴赖 訂订 輸输 顯显 馬马 趕赶 緊紧 徹彻 "
    "膩腻 夠够 辭辞 帳账 賬账 憶忆 夢梦 謝谢 學学 導导 貓猫 體体 錄录 習习 態态 戀恋 幾几 兩两 邊边 隨随 懶懒 "
)
SPELLING = (_VARIANTS[0::3], _VARIANTS[1::3])
