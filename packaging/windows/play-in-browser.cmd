@echo off
if exist "%~dp0inarow.exe" goto play
chcp 65001 >nul
echo inarow.exe is not beside this file. Extract the whole zip first.
echo 这个文件旁边没有 inarow.exe。请先解压整个压缩包。
pause
exit /b 1

:play
rem In a window of its own, so that Ctrl-C does not ask "Terminate batch job?".
start "inarow" "%~dp0inarow.exe" web %*
