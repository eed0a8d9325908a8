; Installs for one user, without administrator rights. package.py supplies the values in ${CAPITALS}.
; Paths take backslashes: on Windows, NSIS splits them nowhere else.
Target ${TARGET}
Name "Gridpress"
OutFile "${OUT}"
BrandingText "Gridpress ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define PROGRAM "$INSTDIR\gridpress.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridpress"
!define BOOK_KEY "Software\Classes\Gridpress.Book"
InstallDir "$LOCALAPPDATA\Programs\Gridpress"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Gridpress"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Gridpress Setup"
VIAddVersionKey LegalCopyright "The Gridpress maintainers"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${ART}\gridpress.ico"
!define MUI_UNICON "${ART}\gridpress.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}\welcome.bmp"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${ART}\header.bmp"

!define MUI_WELCOMEPAGE_TITLE "Welcome to Gridpress"
!define MUI_WELCOMEPAGE_TEXT "Gridpress turns your list of words and clues into a puzzle book that is ready to print.$\r$\n$\r$\nIt installs for you alone and needs no administrator password. If you have an earlier version, it is replaced and your books are kept.$\r$\n$\r$\nClick Install to begin."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Gridpress is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. To see what it can do, open it and try the sample."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "&Open Gridpress now"
!define MUI_FINISHPAGE_SHOWREADME ""  ; the page's second tick box
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Put a shortcut on the &desktop"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "Gridpress will be removed from this computer. Your books, word lists and PDFs stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed PATH
  ${DoWhile} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $0 "${PATH}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "Gridpress is open. Save your work and close it, then click Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\gridpress-cli.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\gridpress-cli.exe"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function AddDesktopShortcut
  CreateShortcut "$DESKTOP\Gridpress.lnk" "${PROGRAM}"
FunctionEnd

Section
  !insertmacro RemoveProgram  ; an upgrade keeps no old library
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$DOCUMENTS"  ; the folder that the shortcuts start in
  CreateShortcut "$SMPROGRAMS\Gridpress.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.gridpress" "" "Gridpress.Book"
  WriteRegStr HKCU "${BOOK_KEY}" "" "Gridpress book"
  WriteRegStr HKCU "${BOOK_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${BOOK_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Gridpress"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "Gridpress"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"  ; only if empty: the user may have saved a book here
  Delete "$SMPROGRAMS\Gridpress.lnk"
  Delete "$DESKTOP\Gridpress.lnk"
  DeleteRegKey HKCU "Software\Classes\.gridpress"
  DeleteRegKey HKCU "${BOOK_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
