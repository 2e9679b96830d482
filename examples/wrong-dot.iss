# A Kropki puzzle in which one white dot was drawn black
.Shape~6x6
.~R1C5_6~R2C2_2~R2C3_6~R3C5_2~R6C2_4
.BlackDot~R1C1~R2C1.BlackDot~R2C1~R2C2.BlackDot~R3C2~R4C2
.BlackDot~R3C3~R4C3.BlackDot~R6C4~R6C5
.WhiteDot~R1C3~R2C3.WhiteDot~R3C2~R3C3.WhiteDot~R3C4~R3C5
.WhiteDot~R4C5~R4C6.WhiteDot~R5C3~R5C4.WhiteDot~R5C5~R6C5
